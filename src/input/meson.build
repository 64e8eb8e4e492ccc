input_dep = base_dep
