scene_dep = base_dep
