test('system', python, args: ['-B', files('system.py'), system_helper], suite: 'card',
  timeout: 120)
