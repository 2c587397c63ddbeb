"""What is known of each component and of the app as a whole, and the shapes that follow from it."""
