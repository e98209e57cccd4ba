# Adding a connection, and the profile of a context.
gatehouse_layer(views_connections
    USES gatehouse_views_kit)
