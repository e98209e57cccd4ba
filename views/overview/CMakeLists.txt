# The overview: problems, the timeline and Events.
gatehouse_layer(views_overview
    USES gatehouse_views_kit)
