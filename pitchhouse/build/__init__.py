"""The warehouse file, the stored models, and what a build must redo."""
