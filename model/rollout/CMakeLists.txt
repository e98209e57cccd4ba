# Updates of ReplicationControllers and Deployments: their templates, the checks beforehand, and the drivers.
gatehouse_layer(rollout
    USES gatehouse_observe)
