set: second
start: python main.py
chores:
  list:
    steps:
      - extract: { what: the courses, into: rows }
  search:
    steps:
      - enter: { Search: Spanish }
      - extract: { what: the courses, into: rows }
    finds: [EC-115, EC-130, EC-150]
  save:
    steps:
      - click New course
      - enter: { Course code: EC-170, Title: Watercolour painting, Teacher: Bea Holloway }
      - click Save
    commit: 3
    saves: { code: EC-170, title: Watercolour painting, teacher: Bea Holloway }
  refused:
    steps:
      - click New course
      - enter: { Course code: EC-125, Title: Jewellery making, Teacher: Colm Friel }
      - click Save
    commit: 3
    saves: { code: EC-125, title: Jewellery making, teacher: Colm Friel }
  delete:
    steps:
      - wait_for: { text: Furniture repair }
      - delete Furniture repair
    commit: 2
    deletes: EC-135
