"""vue-router: what React Router can do in its place."""
