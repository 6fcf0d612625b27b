# What the staff read: in a webhook's message, and on the console's staff page.
emergency: Someone needs help
fall: Someone may have fallen
storage: Rapport cannot save its records
storage_advice: >-
  Nobody is in danger. Tell whoever looks after Rapport that its disk may be full. Until that is
  mended, what people tell the robot is not saved, and switching Rapport off would lose it.
test: Test alert, nobody needs help
robot: Robot
eased: They have since said that they are all right, or that help has come. Please still check.
acknowledge: Acknowledge

title: Staff alerts
calm: No open alerts
meaning: Acknowledge only if someone is going. The robot then tells them that you have seen its call.
acknowledged: Acknowledged
earlier: Earlier
raise_test: Raise a test alert
sound_off: The sound is off, so you will not hear an alert.
sound_on: Turn the sound on
offline: Not connected to Rapport, so alerts cannot reach this page. It reconnects by itself.
no_webhook: >-
  Alerts reach staff only while a page of this desk is open, because no webhook is set. With none
  open, the robot can only call out aloud.
not_kept: The journal is not working. Alerts still show here, but a restart would lose them.
not_running: "Part of Rapport is not running, so a robot may miss a call for help. Not answering:"
no_backups: Backups are not being made, so tell whoever looks after Rapport
signed_out: You are signed out, so alerts cannot reach this page. Reload it to sign in.
unknown_link: This link is not valid.
webhook: Webhook
sent: sent
failed: failed
