# Hosts and their routes.
gatehouse_layer(views_routes
    USES gatehouse_views_kit)
