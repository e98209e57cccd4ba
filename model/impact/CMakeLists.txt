# The difference of two analyses, and what in it is disruptive or uncertain. All of it is pure.
gatehouse_layer(impact
    USES gatehouse_engine
    LIBRARIES Qt6::Network)
