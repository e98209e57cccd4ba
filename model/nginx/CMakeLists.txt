# What NGINX makes of the routing model: its configuration, what it refuses, the answer that a request gets, and the real program.
gatehouse_layer(nginx
    USES gatehouse_routing gatehouse_system
    LIBRARIES Qt6::Network)
