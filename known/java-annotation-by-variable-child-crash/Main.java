class P<X extends int & P> extends X { @P interface Q {} }
