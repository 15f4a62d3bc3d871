import { ACCOUNT, type Service } from './service.js';

export const sts: Service = {
  protocol: 'query',
  actions: {
    GetCallerIdentity: () => ({ Account: ACCOUNT, UserId: 'LOCAL', Arn: `arn:aws:iam::${ACCOUNT}:user/local` }),
  },
};
