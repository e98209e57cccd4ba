# What was observed: traffic, the results of probes, and how each controller pod compares.
gatehouse_layer(views_observing
    USES gatehouse_views_kit)
