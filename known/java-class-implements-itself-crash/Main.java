enum A implements A { ONLY }
