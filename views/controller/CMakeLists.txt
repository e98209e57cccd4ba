# The controller and its settings.
gatehouse_layer(views_controller
    USES gatehouse_views_kit)
