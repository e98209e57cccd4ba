# What Gatehouse keeps on the workstation.
gatehouse_layer(store
    USES gatehouse_cluster
    HEADERS ${GATEHOUSE_CORE_HEADERS})
