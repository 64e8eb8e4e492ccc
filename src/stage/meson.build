stage_dep = base_dep
