# How vcluster puts a virtual cluster's objects on its host: translation, origin and drift. All of it is pure.
gatehouse_layer(vcluster
    USES gatehouse_cluster)
