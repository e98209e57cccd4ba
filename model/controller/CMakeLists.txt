# The controller's rules: from a State to an Analysis.
gatehouse_layer(controller
    USES gatehouse_routing gatehouse_vcluster)
