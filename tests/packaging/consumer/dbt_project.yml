name: club
profile: pitchhouse
flags:
  send_anonymous_usage_stats: false
