# From a State to an Analysis: the order of the tables, and the rows that need NGINX's own judgement.
gatehouse_layer(engine
    USES gatehouse_controller gatehouse_nginx)
