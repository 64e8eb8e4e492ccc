cairo = dependency('cairo', include_type: 'system')
media_libraries = [
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
  cc.find_library('csv', has_headers: 'csv.h'),
  dependency('icu-i18n', include_type: 'system'),
  dependency('icu-uc', include_type: 'system'),
  dependency('lcms2', include_type: 'system'),
  dependency('libexif', include_type: 'system'),
  dependency('libheif', include_type: 'system').partial_dependency(compile_args: true),
  dependency('libjpeg', include_type: 'system'),
  dependency('librsvg-2.0', version: '>=2.52', include_type: 'system'),
  dependency('libtiff-4', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('pangocairo', version: '>=1.50', include_type: 'system'),
  dependency('pangofc', include_type: 'system'),
]

media_dep = declare_dependency(
  link_with: static_library('media',
    'coefficients.c', 'container.c', 'countdown.c', 'decoder.c', 'font.c', 'heic.c', 'jpeg.c',
    'mask.c', 'picture.c', 'pixbuf.c', 'profile.c', 'raster.c', 'scaler.c', 'surface.c',
    'svg.c', 'svg_links.c',
    'svg_tree.c', 'colour_space.c', 'decode.c', 'paint.c', 'svg_fonts.c',
    'film.c', 'format.c', 'pdf.c', 'tiff.c',
    'memo.c', 'text.c',
    'columns.c', 'door_hours.c', 'offers_file.c', 'language.c', 'layout.c',
    'local_time.c', 'plural.c', 'spreadsheet_text.c', 'values.c', 'wording.c',
    dependencies: [scene_dep, sandbox_dep, cairo, media_libraries],
  ),
  dependencies: [scene_dep, sandbox_dep, cairo],
)
