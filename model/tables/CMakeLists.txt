# Tables whose rows are computed again only when something that they read has changed.
gatehouse_layer(tables
    USES gatehouse_base)
