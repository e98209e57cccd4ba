# Workloads, their editor and their rollouts.
gatehouse_layer(views_workloads
    USES gatehouse_views_kit)
