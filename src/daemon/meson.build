daemon_dep = base_dep
