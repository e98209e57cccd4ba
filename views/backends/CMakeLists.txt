# Endpoints and probes.
gatehouse_layer(views_backends
    USES gatehouse_views_kit)
