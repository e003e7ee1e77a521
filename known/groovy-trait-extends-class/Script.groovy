trait A extends LinkedList {}
