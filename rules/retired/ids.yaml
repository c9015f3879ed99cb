# Rules and settings of preedit 0.1.0 that are gone, each with those that took over its work.
# A profile that names one is read as naming these.
en: {}
