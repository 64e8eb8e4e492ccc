cli_dep = declare_dependency(sources: files('main.c'), dependencies: base_dep)
