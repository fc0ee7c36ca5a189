"""What every part of the tools needs: errors, files, folders and questions."""
