facts:
  email: ap@example.com
secrets:
  password: { env: PRACTICE_PASSWORD }
steps:
  - enter: { email: "${email}", password: "${password}" }
  - sign in
