# Changes: what one would do, and carrying it out.
gatehouse_layer(change
    USES gatehouse_rollout gatehouse_impact
    LIBRARIES Qt6::Network)
target_include_directories(gatehouse_change SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
