output_dep = base_dep
