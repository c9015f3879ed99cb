"""JSON and XML of any shape and size. All but the posts in them is passed on as it is spelt."""
