# No default_config, which would look for devices on the network and phone home.
homeassistant:
  name: Home
  time_zone: Europe/Berlin
  currency: EUR
  country: DE
  language: en
  unit_system: metric
  latitude: 52.52
  longitude: 13.4
  elevation: 34
  internal_url: $URL

frontend:
conversation:
assist_pipeline:
recorder:
logbook:

# Each adult's "phone" is a file in the configuration folder.
command_line:
  - notify:
      name: anna_phone
      command: (cat; echo) >> config/anna_phone.txt
  - notify:
      name: marc_phone
      command: (cat; echo) >> config/marc_phone.txt
