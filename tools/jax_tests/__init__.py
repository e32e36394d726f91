"""Runs JAX's own tests on the plugin."""
