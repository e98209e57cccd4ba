# Rolling updates of ReplicationControllers.
gatehouse_layer(rollout
    USES gatehouse_live)
