# Pairing a vcluster with its host, and repairing what has drifted.
gatehouse_layer(drift
    USES gatehouse_change)
