val f = util boundary { lazy val w = util.boundary break() }
