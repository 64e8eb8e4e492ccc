show_dep = base_dep
