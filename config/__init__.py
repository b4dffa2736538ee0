from config import aliases

aliases.install()
