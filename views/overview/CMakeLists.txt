# The overview: problems, recent changes and Events.
gatehouse_layer(views_overview
    USES gatehouse_views_kit)
