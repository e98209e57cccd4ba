# Joins a source to the analysis: one current result, and how fresh it is.
gatehouse_layer(live
    USES gatehouse_kube gatehouse_engine gatehouse_repository Qt6::Concurrent)
