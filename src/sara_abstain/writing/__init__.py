"""From facts to sentences. Nothing written here is read back."""
