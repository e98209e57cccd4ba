# What NGINX makes of an Analysis: its configuration, the answer that a request gets, and the real program.
gatehouse_layer(nginx
    USES gatehouse_controller gatehouse_system
    LIBRARIES Qt6::Network)
