add_to_shopping_list:
  fields:
    items:
      required: true
      selector:
        text:
          multiple: true
    list:
      selector:
        text:

remove_from_shopping_list:
  fields:
    items:
      required: true
      selector:
        text:
          multiple: true
    list:
      selector:
        text:
    done:
      selector:
        boolean:

read_shopping_list:
  fields:
    list:
      selector:
        text:
    skip:
      selector:
        number:
          min: 0
          max: 10000
          mode: box

clear_shopping_list:
  fields:
    list:
      selector:
        text:

set_timer:
  fields:
    seconds:
      required: true
      selector:
        number:
          min: 1
          max: 86400
          mode: box
          unit_of_measurement: s
    label:
      selector:
        text:
    device_id:
      selector:
        device:
          entity:
            domain: assist_satellite

change_timer:
  fields:
    label:
      selector:
        text:
    set_for_seconds:
      selector:
        number:
          min: 1
          max: 86400
          mode: box
          unit_of_measurement: s
    area:
      selector:
        text:
    add_seconds:
      selector:
        number:
          min: -86400
          max: 86400
          mode: box
          unit_of_measurement: s
    paused:
      selector:
        boolean:

cancel_timer:
  fields:
    label:
      selector:
        text:
    set_for_seconds:
      selector:
        number:
          min: 1
          max: 86400
          mode: box
          unit_of_measurement: s
    area:
      selector:
        text:
    all:
      selector:
        boolean:

read_timers:
  fields:
    label:
      selector:
        text:
    set_for_seconds:
      selector:
        number:
          min: 1
          max: 86400
          mode: box
          unit_of_measurement: s
    area:
      selector:
        text:

set_alarm:
  fields:
    time:
      selector:
        time:
    day:
      selector:
        text:
    in_seconds:
      selector:
        number:
          min: 1
          max: 31622400
          mode: box
          unit_of_measurement: s
    repeat:
      selector:
        text:
    area:
      selector:
        text:
    label:
      selector:
        text:
    device_id:
      selector:
        device:
          entity:
            domain: assist_satellite

cancel_alarm:
  fields:
    time:
      selector:
        time:
    day:
      selector:
        text:
    label:
      selector:
        text:
    all:
      selector:
        boolean:

snooze:
  fields:
    seconds:
      selector:
        number:
          min: 1
          max: 86400
          mode: box
          unit_of_measurement: s
    device_id:
      required: true
      selector:
        device:
          entity:
            domain: assist_satellite

read_alarms:

add_reminder:
  fields:
    text:
      required: true
      selector:
        text:
    who:
      selector:
        text:
    time:
      selector:
        time:
    day:
      selector:
        text:
    in_seconds:
      selector:
        number:
          min: 1
          max: 31622400
          mode: box
          unit_of_measurement: s
    repeat:
      selector:
        text:
    area:
      selector:
        text:
    device_id:
      selector:
        device:
          entity:
            domain: assist_satellite

cancel_reminder:
  fields:
    text:
      selector:
        text:
    all:
      selector:
        boolean:

read_reminders:

add_event:
  fields:
    title:
      required: true
      selector:
        text:
    day:
      required: true
      selector:
        text:
    time:
      selector:
        time:
    minutes:
      selector:
        number:
          min: 1
          max: 527040
          mode: box
          unit_of_measurement: min
    end_time:
      selector:
        time:
    end_day:
      selector:
        text:
    repeat:
      selector:
        text:
    until:
      selector:
        text:
    who:
      selector:
        text:
    location:
      selector:
        text:
    calendar:
      selector:
        text:

get_events:
  fields:
    day:
      required: true
      selector:
        text:
    end_day:
      selector:
        text:
    who:
      selector:
        text:
    query:
      selector:
        text:

move_event:
  fields:
    title:
      required: true
      selector:
        text:
    day:
      selector:
        text:
    time:
      selector:
        time:
    who:
      selector:
        text:
    new_day:
      selector:
        text:
    new_time:
      selector:
        time:

cancel_event:
  fields:
    title:
      required: true
      selector:
        text:
    day:
      selector:
        text:
    time:
      selector:
        time:
    who:
      selector:
        text:
    series:
      selector:
        boolean:

find_free_time:
  fields:
    minutes:
      required: true
      selector:
        number:
          min: 1
          max: 1440
          mode: box
          unit_of_measurement: min
    day:
      required: true
      selector:
        text:
    end_day:
      selector:
        text:
    who:
      selector:
        text:
          multiple: true
    after:
      selector:
        time:
    before:
      selector:
        time:

log_expense:
  fields:
    amount:
      required: true
      selector:
        text:
    category:
      required: true
      selector:
        text:
    currency:
      selector:
        text:
    note:
      selector:
        text:
    day:
      selector:
        text:
    who:
      selector:
        text:

query_expenses:
  fields:
    period:
      required: true
      selector:
        text:
    category:
      selector:
        text:
    who:
      selector:
        text:

delete_expense:
  fields:
    amount:
      selector:
        text:
    note:
      selector:
        text:
    currency:
      selector:
        text:
    day:
      selector:
        text:

run_later:
  fields:
    command:
      required: true
      selector:
        text:
    time:
      selector:
        time:
    day:
      selector:
        text:
    in_seconds:
      selector:
        number:
          min: 1
          max: 31622400
          mode: box
          unit_of_measurement: s
    device_id:
      selector:
        device:
          entity:
            domain: assist_satellite

undo:

learn_voice:
  fields:
    who:
      required: true
      selector:
        text:
    device_id:
      required: true
      selector:
        device:
          integration: teya
          entity:
            domain: assist_satellite

forget_voice:
  fields:
    who:
      required: true
      selector:
        text:

remember:
  fields:
    text:
      required: true
      selector:
        text:
    about:
      selector:
        text:
    kind:
      selector:
        select:
          translation_key: memory_kind
          options: [episode, preference, routine, fact]
    replaces:
      selector:
        text:

forget:
  fields:
    query:
      required: true
      selector:
        text:

search_memory:
  fields:
    query:
      required: true
      selector:
        text:

list_memories:

dream:

dream_log:

reverse_dream:
  fields:
    id:
      required: true
      selector:
        text:

export_data:
  fields:
    file:
      selector:
        text:

import_data:
  fields:
    file:
      selector:
        text:

self_test:
