# The controller's rules: plain functions that translate objects into the routing model.
gatehouse_layer(controller
    USES gatehouse_routing gatehouse_vcluster)
