# The controller's loop on Gatehouse's engine: reloads, Events, status and leader election.
gatehouse_layer(serve
    USES gatehouse_observe
    LIBRARIES Qt6::Network)
