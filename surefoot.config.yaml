# Commands run from this checkout keep what they learn in sites/.
sites_dir: sites
