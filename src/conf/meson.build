conf_dep = base_dep
