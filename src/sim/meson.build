sim_dep = base_dep
